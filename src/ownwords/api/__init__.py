"""The public functions. Each joins the stages in order, and holds no logic of its own."""
