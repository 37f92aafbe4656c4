"""When a table moves by itself: deadlines, false waits and shortcuts."""
