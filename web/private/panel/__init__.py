"""The narrator's panel. Its pages are drawn on the phone, by web/static/panel."""
