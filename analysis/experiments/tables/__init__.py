"""Tables 2 to 4 of the codebook paper."""
