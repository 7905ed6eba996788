"""The guided builder."""
