from django.contrib.auth.views import LoginView, LogoutView
from django.urls import include, path

from campaigns.pages import (
    accounts,
    actions,
    data,
    edits,
    home,
    house_rules,
    journal,
    people,
    printing,
    queries,
    reference,
    screen,
    tables,
    workshop,
)
from campaigns.web import converters

converters.register()

in_campaign = [
    path("", tables.table, name="table"),
    path("screen/", screen.screen, name="screen"),
    path("journal/", journal.read, name="journal"),
    path("journal/download/", journal.download, name="download_journal"),
    path("data/", data.data, name="data"),
    path("data/character/", data.import_a_character, name="import_character"),
    path("data/discord/", data.set_discord, name="discord"),
    path("print/party/", printing.party, name="print_party"),
    path("print/blank/<key:kind>/", printing.blank, name="print_blank"),
    path("print/sheet/<key:piece>/", printing.sheet, name="print_sheet"),
    path("add/", tables.gallery, name="gallery"),
    path("sheets/<key:piece>/", tables.sheet, name="sheet"),
    path("sheets/<key:piece>/field/", edits.field, name="field"),
    path("sheets/<key:piece>/rows/<key:path>/", edits.row, name="row"),
    path("do/<key:action>/", actions.act, name="act"),
    path("ask/<key:action>/", actions.ask, name="ask"),
    path("query/<key:query>/", queries.query, name="query"),
    path("undo/<seq:seq>/", actions.undo_event, name="undo"),
    path("rules/", house_rules.house_rules, name="house_rules"),
    path("rules-file/", house_rules.rule_file, name="rule_file"),
    path("reference/<key:system>/", reference.reference, name="reference"),
    path("rules/<key:system>/", house_rules.set_rule, name="set_rule"),
    path("delete/", house_rules.delete_campaign, name="delete_campaign"),
    path("invite/", people.invite, name="invite"),
    path("people/", people.people, name="people"),
    path("people/<key:seat>/", people.edit_member, name="edit_member"),
    path("people/<key:seat>/link/", people.personal_link, name="personal_link"),
    path("people/<key:seat>/remove/", people.remove_member, name="remove_member"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("import/", data.import_a_campaign, name="import_campaign"),
    path("demo/<key:system>/", home.demo, name="demo"),
    path("odds/<key:system>/", workshop.workshop, name="workshop"),
    path("log-in/", LoginView.as_view(template_name="accounts/log_in.html"), name="log_in"),
    path("log-out/", LogoutView.as_view(), name="log_out"),
    path("sign-up/", accounts.sign_up, name="sign_up"),
    path("sign-up/<key:secret>/", accounts.sign_up, name="sign_up_by_link"),
    path("account/", accounts.account, name="account"),
    path("account/password/", accounts.set_password, name="set_password"),
    path("account/tokens/", accounts.make_token, name="make_token"),
    path("account/tokens/<seq:token>/revoke/", accounts.revoke_token, name="revoke_token"),
    path("account/host/", accounts.host, name="host"),
    path("join/<key:invite>/", people.join, name="join"),
    path("back/<key:secret>/", people.reclaim, name="reclaim"),
    path("c/<key:campaign>/", include(in_campaign)),
]
