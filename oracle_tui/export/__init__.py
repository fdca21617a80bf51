"""Files that can be read without ORACLE: memo, map, tables and deck."""
