"""What ORACLE keeps on disk: journals, snapshots and settings."""
