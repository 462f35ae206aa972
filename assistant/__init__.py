"""heed: an assistant that acts on what it remembers. Its public interface is the command line, not these modules."""
