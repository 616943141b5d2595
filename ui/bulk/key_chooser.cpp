#include "ui/bulk/key_chooser.h"

#include "app/jobs/chosen_keys.h"

namespace sk
{

KeyChooser::KeyChooser(FormDialog& dialog, Session& session, ChosenKeys chosen, bool forExport)
    : m_dialog(dialog), m_session(session), m_chosen(std::move(chosen)), m_forExport(forExport),
      m_which(new QComboBox),
      m_file(new FileField(tr("Key file"), tr("Key lists (*.txt *.csv *.tsv *.jsonl);;All files (*)"),
                           FileField::Purpose::Open))
{
    const KeyQuery& listed = m_chosen.listed;
    const auto offer = [this](Which which, const QString& text, bool isFirstChoice = false) {
        m_which->addItem(text, int(which));
        if (isFirstChoice)
            m_which->setCurrentIndex(m_which->count() - 1);
    };
    const int count = int(m_chosen.keys.size());
    offer(Which::Store, tr("A whole store"));
    offer(Which::Prefix, tr("Keys with a prefix"), !listed.prefix.isEmpty());
    if (count > 0)
        offer(Which::Given,
              m_chosen.isSearchResult ? tr("The %Ln key(s) found", nullptr, count)
                                      : tr("The %Ln selected key(s)", nullptr, count),
              m_chosen.isSearchResult || count > 1);
    offer(Which::KeyFile, tr("The keys or user ids in a file"));
    if (forExport) {
        offer(Which::Leaderboard, tr("An ordered store"));
        offer(Which::Everything, tr("Every store"), listed.store.isEmpty() && count == 0);
    }
    dialog.addRow(tr("Entries"), m_which);
    m_store = dialog.addField(tr("Store"), listed.store);
    m_scope = dialog.addField(tr("Scope"), forExport ? QString() : listed.scope.value_or(QString()));
    m_prefix = dialog.addField(tr("Prefix"), listed.prefix);
    dialog.addRow(tr("Key file"), m_file);
    m_column =
        dialog.addField(tr("Key column"), {}, tr("A heading or a number, if the file leaves it unclear"));
    connect(m_which, &QComboBox::currentIndexChanged, this, &KeyChooser::showRows);
    showRows();
}

void KeyChooser::showRows()
{
    using enum Which;
    m_dialog.showRow(m_store, which() != Given && which() != Everything);
    m_dialog.showRow(m_scope, which() != Given);
    m_dialog.showRow(m_prefix, which() == Prefix);
    m_dialog.showRow(m_file, which() == KeyFile);
    m_dialog.showRow(m_column, which() == KeyFile);
    m_scope->setPlaceholderText(which() == KeyFile || which() == Leaderboard ? defaultScope
                                                                             : tr("Every scope"));
    if (const QStringList known = m_session.bookmarks().orderedStores();
        which() == Leaderboard && !known.contains(m_store->text()))
        m_store->setText(known.value(0));
}

Task<Result<KeyChooser::Choice>> KeyChooser::choose(JobSpec spec)
{
    using enum Which;
    if (which() == Given) {
        QSet<QString> stores;
        for (const Address& key : std::as_const(m_chosen.keys))
            stores.insert(key.store);
        spec.stores = stores.values();
        spec.stores.sort();
        if (const QString& scope = m_chosen.keys.first().scope;
            std::ranges::count(m_chosen.keys, scope, &Address::scope) == m_chosen.keys.size())
            spec.scope = scope;
        co_return Choice{spec, m_chosen.keys};
    }
    if (which() != Everything && m_store->text().isEmpty())
        co_return fail(Fault::Invalid, tr("Give the store's name."));
    if (which() == Prefix && m_prefix->text().isEmpty())
        co_return fail(Fault::Invalid, tr("Give the prefix."));
    if (which() != Everything)
        (which() == Leaderboard ? spec.orderedStores : spec.stores) << m_store->text();
    if (!m_scope->text().isEmpty() || which() == KeyFile)
        spec.scope = m_scope->text().isEmpty() ? defaultScope : m_scope->text();
    if (which() == Prefix)
        spec.prefix = m_prefix->text();
    if (which() != KeyFile)
        co_return Choice{spec};
    const auto text = readTextFile(m_file->path());
    if (!text)
        co_return fail(text);
    const KeySource source{
        m_file->path(), *text, {m_store->text(), *spec.scope}, !m_scope->text().isEmpty(), m_column->text()};
    const auto list = co_await keysFromFile(&m_session.client(), m_session.players().saved(), source);
    if (list && list->keys.isEmpty())
        co_return fail(Fault::Invalid, source.name + ": " + Tr::tr("There are no keys in it."));
    co_return list.map([&](const KeyList& read) { return Choice{spec, read.keys, read.remarks}; });
}

} // namespace sk
