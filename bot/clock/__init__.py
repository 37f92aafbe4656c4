"""The one clock, the jobs that it runs, and noticing when they run late."""
