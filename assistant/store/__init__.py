"""The SQLite file: connections, migrations, backups and the job queue."""
