"""The pages: server-rendered, with htmx. Like the API, they only translate for the services."""
