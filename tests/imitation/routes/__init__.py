"""The REST routes, spelled as in Discord's OpenAPI description.

A handler takes the imitation and a `Call`, and returns the JSON to answer with (None for 204)
or raises a `RefusalError`.
"""

from tests.imitation.routes import application, channels, interactions

ROUTES = application.ROUTES | channels.ROUTES | interactions.ROUTES
