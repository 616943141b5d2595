#pragma once

#include "app/core/address.h"
#include "ui/widgets/dialogs.h"

namespace sk
{

/// Asks for the store, scope and key of a new entry.
class AddressForm : public FormDialog
{
    Q_OBJECT

public:
    AddressForm(QWidget* parent, const QString& title, const QString& acceptText, const Address& suggestion);

    Address address() const { return {m_store->text(), m_scope->text(), m_key->text()}; }

private:
    QLineEdit* m_store;
    QLineEdit* m_scope;
    QLineEdit* m_key;
};

} // namespace sk
