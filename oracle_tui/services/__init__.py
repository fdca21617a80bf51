"""Outside services. Nothing above this package knows an SDK or its exceptions."""
