#pragma once

#include "app/storage/settings.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/message_bar.h"

namespace sk
{

/// What the window shows while no connection is open.
class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    explicit WelcomePage(Actions& actions);

    /// Also builds the page, which a start that goes straight to a workspace never needs.
    void setConnections(const QList<Connection>& connections);
    MessageBar* messages() const { return m_messages; }

signals:
    void picked(const sk::Connection& connection);

private:
    void build();

    Actions& m_actions;
    MessageBar* m_messages;
    QBoxLayout* m_saved = nullptr;
};

} // namespace sk
