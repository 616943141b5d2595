#pragma once

#include "ui/review/navigator.h"
#include "ui/widgets/actions.h"

namespace sk
{

/// The commands that start a job, or search what one exported.
class JobCommands
{
    Q_DECLARE_TR_FUNCTIONS(sk::JobCommands)

public:
    explicit JobCommands(Navigator& navigator);

    const Handlers& handlers() const { return m_handlers; }
    void offerExport(const ChosenKeys& chosen);
    void offerBulkChange(const ChosenKeys& chosen);
    void cancel() { m_dialog = {}; }

private:
    Task<> pickExport();

    Navigator& m_navigator;
    Handlers m_handlers;
    Task<> m_dialog;
};

} // namespace sk
