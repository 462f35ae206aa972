"""The one package that interprets a message: the model reads, and code checks what it says."""
