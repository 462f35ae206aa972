"""What front ends call: the work that spans the parts below."""
