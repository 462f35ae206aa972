"""Where things live and how the user has set them."""
