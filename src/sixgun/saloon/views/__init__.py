"""A cache of views as JSON. It draws them with the kernel's own functions, and adds no rule."""
