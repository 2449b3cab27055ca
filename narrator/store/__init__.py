"""What is kept on disk: the journal of games, its backups, and small settings files."""
