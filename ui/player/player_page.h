#pragma once

#include "app/models/player_model.h"
#include "ui/review/navigator.h"
#include "ui/widgets/item_views.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/tab_page.h"

namespace sk
{

/// Every entry of one player, across stores, scopes and leaderboards.
class PlayerPage : public TabPage
{
    Q_OBJECT

public:
    PlayerPage(Navigator& navigator, Actions& actions, QString who);

    void reload() { m_loading = load(); }

private:
    Task<> load();
    void showName();
    void showOutcome();

    Navigator& m_navigator;
    Actions& m_actions;
    Players& m_players;
    QString m_who;
    std::optional<UserId> m_user;
    PlayerModel m_model;
    QLabel* m_name;
    QLabel* m_id;
    MessageBar* m_messages;
    TableView* m_table;
    Placeholder* m_state;
    Task<> m_loading;
    Task<> m_dialog;
};

} // namespace sk
