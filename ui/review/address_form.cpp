#include "ui/review/address_form.h"

#include "app/core/validation.h"

namespace sk
{

AddressForm::AddressForm(QWidget* parent, const QString& title, const QString& acceptText,
                         const Address& suggestion)
    : FormDialog(parent, title, acceptText), m_store(addField(tr("Store"), suggestion.store)),
      m_scope(addField(tr("Scope"), suggestion.scope)), m_key(addField(tr("Key"), suggestion.key))
{
    (suggestion.store.isEmpty() ? m_store : m_key)->setFocus();
    m_key->selectAll();
    setCheck([this] { return validateNewAddress(address()); });
}

} // namespace sk
