"""The arguments of each command. These modules import nothing slow, so that --help is quick."""
