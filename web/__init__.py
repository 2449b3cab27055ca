"""The narrator's panel, the audience's page and the HTTP routes."""
