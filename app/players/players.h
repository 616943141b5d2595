#pragma once

#include "app/editing/writer.h"
#include "app/players/templates.h"
#include "app/players/user_names.h"
#include "app/storage/bookmarks.h"

namespace sk
{

/// What one universe knows about players: their names, and where their data lives.
class Players : public QObject
{
    Q_OBJECT

public:
    Players(Writer& writer, Settings& settings, Bookmarks& bookmarks);

    Writer& writer() const { return m_writer; }
    Bookmarks& bookmarks() const { return m_bookmarks; }
    UserNames& names() { return m_names; }

    /// The ordered stores that this machine knows of, since Roblox cannot list them.
    QStringList leaderboards() const;

    const Templates& saved() const { return m_saved; }
    Result<> save(const Templates& templates);
    /// The saved templates or, until there are some, proposed ones. Having none at all is an error.
    Task<Result<Templates>> templates();
    Task<Result<Templates>> propose();

    /// Whose entry this is, going by the templates or, where none names its store, by the key's look.
    std::optional<UserId> userAt(const Address& address) const;
    /// Printable, and empty until it is known.
    QString nameAt(const Address& address) const;
    /// Asks for the names of the players in a list's rows.
    void wantNames(int firstRow, int lastRow, const std::function<Address(int)>& addressOf);
    /// The templates that are known without asking Roblox.
    const Templates& atHand() const { return m_saved.isEmpty() ? m_proposed : m_saved; }

signals:
    void templatesChanged();
    /// Whoever shows values from these places must drop them.
    void erasing(const sk::Places& places);

private:
    Writer& m_writer;
    Settings& m_settings;
    Bookmarks& m_bookmarks;
    UserNames m_names;
    Templates m_saved;
    Templates m_proposed;
};

Templates savedTemplates(Settings& settings, const Realm& realm);

/// For when an id has no data.
QString explainNoData();

} // namespace sk
