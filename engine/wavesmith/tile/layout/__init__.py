"""Which thread holds which element, and the tiles that live in registers."""
