#pragma once

#include "app/models/scores_model.h"
#include "ui/review/navigator.h"
#include "ui/widgets/paged_list.h"
#include "ui/widgets/tab_page.h"

#include <QComboBox>

namespace sk
{

/// One ordered store: ranked, searched and changed.
class LeaderboardPage : public TabPage
{
    Q_OBJECT

public:
    LeaderboardPage(Navigator& navigator, Actions& actions, const QString& store);

    void find(const Address& entry);

private:
    enum class Edit { Create, Set, Increment };

    void addHandlers();
    void reload();
    std::optional<Entry> selected() const;
    void select(const QString& key);
    Task<> findTyped();
    Task<Result<>> edit(Edit kind);

    Navigator& m_navigator;
    QString m_store;
    ScoresModel m_model;
    QLineEdit* m_find;
    QLineEdit* m_scope;
    QLineEdit* m_min;
    QLineEdit* m_max;
    QComboBox* m_direction;
    MessageBar* m_messages;
    PagedList* m_list;
    ChangeFlow m_flow;
    std::optional<RecordId> m_lastChange;
    Task<> m_finding;
};

} // namespace sk
