from django.contrib.auth.views import LoginView
from django.urls import URLPattern, URLResolver, include, path

from campaigns.pages import (
    accounts,
    actions,
    chat,
    data,
    edits,
    home,
    house_rules,
    journal,
    live,
    people,
    printing,
    queries,
    reference,
    tables,
    workshop,
)
from campaigns.pages.characters import spreadsheets
from campaigns.pages.encounters import finding
from campaigns.pages.own_rules import views as own_rules
from campaigns.web import converters

converters.register()

in_campaign: list[URLPattern | URLResolver] = [
    path("", tables.table, name="table"),
    path("screen/", tables.screen, name="screen"),
    path("updates/", live.updates, name="updates"),
    path("updates/stream/", live.stream, name="page_stream"),
    path("hidden/", finding.find, name="find"),
    path("notebook/", include("campaigns.pages.notebook.urls")),
    path("pictures/", include("campaigns.pages.pictures.urls")),
    path("", include("campaigns.pages.encounters.urls")),
    path("journal/", journal.read, name="journal"),
    path("journal/download/", journal.download, name="download_journal"),
    path("data/", data.data, name="data"),
    path("data/export/", data.export_the_campaign, name="export_campaign"),
    path("data/character/", data.import_a_character, name="import_character"),
    path("data/discord/", data.set_discord, name="discord"),
    path("characters/", spreadsheets.send, name="send_spreadsheet"),
    path("characters/download/", spreadsheets.download, name="download_spreadsheet"),
    path("spreadsheet/<key:kind>/", spreadsheets.spreadsheet, name="spreadsheet"),
    path("print/party/", printing.party, name="print_party"),
    path("print/blank/<key:kind>/", printing.blank, name="print_blank"),
    path("print/sheet/<key:piece>/", printing.sheet, name="print_sheet"),
    path("add/", tables.gallery, name="gallery"),
    path("sheets/<key:piece>/", tables.sheet, name="sheet"),
    path("sheets/<key:piece>/field/", edits.field, name="field"),
    path("sheets/<key:piece>/rows/<key:path>/", edits.row, name="row"),
    path("sheets/<key:piece>/rows/<key:path>/line/", edits.line, name="line"),
    path("do/<key:action>/", actions.act, name="act"),
    path("ask/<key:action>/", actions.ask, name="ask"),
    path("chat/", chat.send, name="chat"),
    path("chat/whisper/", chat.whisper, name="whisper"),
    path("query/<key:query>/", queries.query, name="query"),
    path("undo/<seq:seq>/", actions.undo_event, name="undo"),
    path("rules/", house_rules.house_rules, name="house_rules"),
    path("rules-file/", house_rules.rule_file, name="rule_file"),
    path("own-rules/", own_rules.gallery, name="rule_gallery"),
    path("own-rules/<key:rule>/", own_rules.edit, name="new_rule"),
    path("own-rules/<key:rule>/<key:piece>/", own_rules.edit, name="edit_rule"),
    path("reference/<key:system>/", reference.reference, name="reference"),
    path("odds/<key:system>/", workshop.at_this_table, name="campaign_workshop"),
    path("rules/<key:system>/", house_rules.set_rule, name="set_rule"),
    path("delete/", house_rules.delete_campaign, name="delete_campaign"),
    path("invite/", people.invite, name="invite"),
    path("people/", people.people, name="people"),
    path("view-as/", people.view_as, name="view_as"),
    path("people/<key:seat>/", people.edit_member, name="edit_member"),
    path("people/<key:seat>/link/", people.personal_link, name="personal_link"),
    path("people/<key:seat>/remove/", people.remove_member, name="remove_member"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("import/", data.import_a_campaign, name="import_campaign"),
    path("demo/<key:system>/", home.demo, name="demo"),
    path("odds/<key:system>/", workshop.workshop, name="workshop"),
    path(
        "log-in/", LoginView.as_view(template_name="accounts/log_in.html", form_class=accounts.LogInForm), name="log_in"
    ),
    path("log-out/", accounts.log_out, name="log_out"),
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
