"""What tests share. Most use the `room` fixture: a server with the real bot in it, which `room.py` drives."""
