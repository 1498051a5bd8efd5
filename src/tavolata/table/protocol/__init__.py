"""What goes over the wire. The tags come from the class names, so those never change."""
