"""The WSGI application."""

from flask import Flask

from mronion.api.pages import pages
from mronion.api.routes import add_operations


def create_app() -> Flask:
    app = Flask("mronion", static_folder=None)
    add_operations(app)
    app.register_blueprint(pages)
    return app
