"""What the check asks about. Each module has the operations of one subject, and their answers."""
