"""Inviting people to a table, and their answers. `delivery/table/notices.py` posts the invitations."""
