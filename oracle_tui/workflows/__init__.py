"""Carries out actions: one graph, a subgraph for each workflow, one gateway to models."""
