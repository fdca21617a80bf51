"""Language models. Import a provider's module only when it is used: SDKs are slow to load."""
