#pragma once

#include "app/session/environment.h"
#include "ui/widgets/dialogs.h"

#include <QButtonGroup>
#include <QCheckBox>

namespace sk
{

/// Adds or edits a saved connection. Once accepted, the connection is saved and its key is kept.
class ConnectionDialog : public FormDialog
{
    Q_OBJECT

public:
    /// A connection without an id is a new one.
    ConnectionDialog(QWidget* parent, Environment& environment, const Connection& connection);

    const Connection& connection() const { return m_connection; }
    /// Set if there was no keychain to put the key in.
    const QString& warning() const { return m_warning; }
    void accept() override;

private:
    QWidget* buildColours();
    Task<Result<ApiKey>> readForm();
    Task<Result<Game>> identifyGame(GameReference reference);
    Task<> test();
    Task<> save();

    Environment& m_environment;
    Connection m_connection;
    QString m_warning;
    QLineEdit* m_game;
    QLineEdit* m_key;
    QLineEdit* m_name;
    QButtonGroup* m_colours;
    QCheckBox* m_production;
    QCheckBox* m_readOnly;
    Task<> m_task;
};

} // namespace sk
