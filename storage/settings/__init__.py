"""What people and servers have chosen: preferences, server settings, saved rules and lesson bookmarks."""
