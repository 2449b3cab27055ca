"""The narrator's pages and routes, and the login that stands before them."""
