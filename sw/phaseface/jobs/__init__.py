"""Long jobs over videos and folders: in chunks, resumable, on threads or on a cluster."""
