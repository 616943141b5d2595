#include "ui/connections/connection_dialog.h"

#include <QUuid>

namespace sk
{

namespace
{

QList<std::pair<QString, QString>> colourChoices()
{
    return {{"#3b82f6", ConnectionDialog::tr("Blue")},   {"#22a55b", ConnectionDialog::tr("Green")},
            {"#eab308", ConnectionDialog::tr("Yellow")}, {"#f97316", ConnectionDialog::tr("Orange")},
            {"#ef4444", ConnectionDialog::tr("Red")},    {"#a855f7", ConnectionDialog::tr("Purple")}};
}

/// One line for each of the Creator Dashboard's groups.
QString listPermissions(const QList<Permission>& permissions)
{
    QMap<QString, QStringList> operations;
    for (const Permission& permission : permissions)
        operations[permission.name.section(':', 0, 0)] << permission.name.section(':', 1);
    QStringList lines;
    for (const auto& [group, names] : operations.asKeyValueRange())
        lines << group + ": " + names.join(", ");
    return lines.join('\n');
}

} // namespace

ConnectionDialog::ConnectionDialog(QWidget* parent, Environment& environment, const Connection& connection)
    : FormDialog(parent, connection.id.isEmpty() ? tr("Connect to a game") : tr("Edit connection"),
                 tr("Connect")),
      m_environment(environment), m_connection(connection),
      m_game(addField(tr("Game"), connection.id.isEmpty() ? QString() : idText(connection.universe),
                      tr("Universe id, place id, or the game's address"))),
      m_key(addField(tr("API key"), {},
                     connection.id.isEmpty() ? tr("Paste it here") : tr("Leave empty to keep the saved key"))),
      m_name(nullptr), m_colours(new QButtonGroup(this)),
      m_production(new QCheckBox(tr("Production: every change takes an extra step"))),
      m_readOnly(new QCheckBox(tr("Read-only: refuse every change")))
{
    m_key->setEchoMode(QLineEdit::Password);
    addNote(
        tr("Make one at create.roblox.com/dashboard/credentials. It is kept only in the system's keychain. Give it these "
           "permissions; to look only, list and read are enough:\n%1")
            .arg(listPermissions(neededPermissions())));
    m_name = addField(tr("Name"), connection.name, tr("The game's name, unless you give another"));
    addRow(tr("Colour"), buildColours());
    m_production->setChecked(connection.production || connection.id.isEmpty());
    m_readOnly->setChecked(connection.readOnly);
    addRow({}, m_production);
    addRow({}, m_readOnly);
    m_extraButtons->addWidget(button(tr("Test"), [this] { m_task = test(); }));
    if (connection.id.isEmpty())
        m_connection.baseUrl = environment.options().baseUrl;
}

QWidget* ConnectionDialog::buildColours()
{
    QBoxLayout* swatches = row({}, 0, theme::halfGap);
    for (const auto& [colour, name] : colourChoices()) {
        auto* swatch = new QToolButton;
        swatch->setIcon(theme::swatch(QColor(colour)));
        swatch->setIconSize({20, 20});
        swatch->setText(name);
        swatch->setToolTip(name);
        swatch->setCheckable(true);
        swatch->setChecked(colour == m_connection.colour || m_colours->buttons().isEmpty());
        m_colours->addButton(swatch, int(m_colours->buttons().size()));
        swatches->addWidget(swatch);
    }
    swatches->addStretch();
    return wrap(swatches);
}

void ConnectionDialog::accept()
{
    if (!m_task.isPending())
        m_task = save();
}

Task<Result<Game>> ConnectionDialog::identifyGame(GameReference reference)
{
    if (reference.kind == GameReference::Kind::Either && UniverseId(reference.id) == m_connection.universe &&
        !m_connection.id.isEmpty())
        co_return Game{m_connection.universe};
    const ApiKey none;
    const auto network = m_environment.probe(m_connection, none);
    if (!network)
        co_return fail(network);
    const auto games = co_await findGames(network->get(), reference);
    // The look-up may be down, or may not show a private game. The key is what decides.
    if (!games && reference.kind != GameReference::Kind::Place)
        co_return Game{UniverseId(reference.id)};
    if (!games || games->size() == 1)
        co_return games.map([](const QList<Game>& found) { return found.first(); });

    const bool isUnseen = games->first().name.isEmpty();
    const QStringList answers{isUnseen ? tr("My own universe %1").arg(reference.id)
                                       : plainCaption(games->first().name),
                              tr("%1, by its place id").arg(plainCaption(games->last().name))};
    const QString detail =
        isUnseen
            ? tr("That number is a game's place id. It may also be the id of a private universe, which cannot be looked up.")
            : tr("That number is one game's universe id and another's place id.");
    const auto answer = co_await choose(this, tr("Which game do you mean?"), detail, answers);
    if (!answer)
        co_return fail(Fault::Cancelled, {});
    co_return games->at(*answer);
}

Task<Result<ApiKey>> ConnectionDialog::readForm()
{
    const auto reference = GameReference::parse(m_game->text());
    if (!reference)
        co_return fail(reference);
    auto key = ApiKey::parse(m_key->text());
    if (m_key->text().isEmpty() && !m_connection.id.isEmpty())
        key = co_await m_environment.keyOf(m_connection);
    if (!key)
        co_return key;
    if (key->redact(m_name->text()) != m_name->text())
        co_return fail(Fault::Invalid,
                       tr("The name holds the API key, and names are saved as plain text. Give another."));
    m_messages->post(Tone::Accent, tr("Checking…"));
    const auto game = co_await identifyGame(*reference);
    if (!game)
        co_return fail(game);

    m_game->setText(idText(game->universe));
    if (m_name->text().trimmed().isEmpty())
        m_name->setText(game->name.isEmpty() ? tr("Universe %1").arg(idText(game->universe)) : game->name);
    m_connection.universe = game->universe;
    m_connection.name = m_name->text().trimmed();
    m_connection.colour = colourChoices()[m_colours->checkedId()].first;
    m_connection.production = m_production->isChecked();
    m_connection.readOnly = m_readOnly->isChecked();
    co_return key;
}

Task<> ConnectionDialog::test()
{
    const auto key = co_await readForm();
    const auto network = key ? m_environment.probe(m_connection, *key) : fail(key);
    if (!network) {
        m_messages->post(network.error());
        co_return;
    }
    Client client(**network);
    const auto report = co_await checkKey(&client, m_connection.readOnly);
    if (!report) {
        m_messages->post(report.error());
        co_return;
    }
    QStringList lines{report->missing.isEmpty() ? tr("The key works.")
                                                : tr("The key lacks these permissions:")};
    for (const Permission& permission : report->missing)
        lines << tr("%1, to %2").arg(permission.name, permission.purpose);
    if (!report->isComplete)
        lines << tr("Roblox would not describe the key, so only listing stores was tried.");
    if (report->expires)
        lines << tr("It expires on %1.").arg(localTime(*report->expires));
    m_messages->post(report->missing.isEmpty() ? Tone::Good : Tone::Warning, lines.join('\n'));
}

Task<> ConnectionDialog::save()
{
    const auto key = co_await readForm();
    Connection saved = m_connection;
    if (saved.id.isEmpty())
        saved.id = QUuid::createUuid().toString(QUuid::Id128);
    if (const auto stored =
            key.and_then([&](const ApiKey&) { return m_environment.settings().saveConnection(saved); });
        !stored) {
        m_messages->post(stored.error());
        co_return;
    }
    m_connection = saved;
    if (const auto kept = co_await m_environment.keepKey(saved, *key); !kept)
        m_warning = tr("The API key lasts only until you quit. %1").arg(kept.error().message);
    done(Accepted);
}

} // namespace sk
