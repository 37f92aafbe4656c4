"""The one clock, the jobs that it runs, and noticing when they run late.

All time comes from one `Clock`, so that tests and the terminal can step it by hand. Use its `now` for what is
stored or shown, and `monotonic` for any other duration. Ask `doubt` before doing anything by `now` that
cannot be undone, and `Host.is_listening` before holding a time limit against people.
"""
