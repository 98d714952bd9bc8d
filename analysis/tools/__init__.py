"""Tools that build shipped files."""
