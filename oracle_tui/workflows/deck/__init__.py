"""The deck builder: `graph` takes it from approval to approval, `wording` is the model's part."""
