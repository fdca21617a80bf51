"""The app. Panes draw a `Desk`, commands send actions, and neither holds a rule."""
