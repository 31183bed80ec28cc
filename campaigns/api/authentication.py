from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework import authentication
from rest_framework.exceptions import AuthenticationFailed

from campaigns.keys import digest
from campaigns.models import ApiToken, User


class TokenAuthentication(authentication.TokenAuthentication):
    """DRF's `Authorization: Token …`, against tokens of which only a digest is stored."""

    def authenticate_credentials(self, key: str) -> tuple[User, ApiToken]:
        # Most requests need no more of the user than who they are, and each column costs the ORM time.
        tokens = ApiToken.objects.select_related("user").only("campaign", "user__is_active")
        try:
            token = tokens.get(digest=digest(key), user__is_active=True)
        except ApiToken.DoesNotExist:
            raise AuthenticationFailed(_("This token is unknown, or has been revoked.")) from None
        return token.user, token


class TokenScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = TokenAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "apiKey", "in": "header", "name": "Authorization", "description": "`Token <token>`"}
