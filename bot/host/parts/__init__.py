"""What can be asked of the host. A method that changes a table has committed when it returns, or refuses."""
