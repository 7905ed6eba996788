"""Sides, turns, actions, statuses and the tracker."""
