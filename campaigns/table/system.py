from django.utils.translation import gettext_lazy as _

from systems.resolver import Model, Resolver, registry

resolver = Resolver(registry.TABLE, name=_("The table"), pitch="", credit="", options=Model)
