"""The rules lab: bots that play through the real rules, and what their games add up to."""
