#include "app/session/limits_report.h"

#include "app/base/text.h"
#include "app/base/tr.h"

namespace sk
{

namespace
{

QString formula(Rate rate, qint64 players)
{
    return QString("%1 + %2 × %3")
        .arg(describeCount(rate.base), describeCount(rate.perPlayer), describeCount(players));
}

} // namespace

QString arithmetic(const Allowance& allowance)
{
    Allowance uncapped = allowance;
    uncapped.cap.reset();
    const QString sum = QString("(%1) × %2% = %3")
                            .arg(formula(limits::experience(allowance.requestClass), allowance.players),
                                 QString::number(allowance.sharePercent), describeCount(uncapped.total()));
    return allowance.total() < uncapped.total()
               ? Tr::tr("%1, capped at %2").arg(sum, describeCount(allowance.total()))
               : sum;
}

QList<LimitsTable> workOutLimits(const GameSize& game, const BudgetSettings& budget)
{
    LimitsTable experience{
        Tr::tr("The experience, in requests a minute (standard and ordered stores each have these)"),
        {Tr::tr("Class"), Tr::tr("Formula"), Tr::tr("Limit"), Tr::tr("Our allowance")}};
    for (const RequestClass requestClass : requestClasses) {
        const Allowance allowance = allowanceFor(requestClass, game.players, budget);
        experience.rows.append({Budget{.requestClass = requestClass}.describe(),
                                formula(limits::experience(requestClass), game.players),
                                describeCount(allowance.experience()), describeCount(allowance.total())});
    }
    LimitsTable server{Tr::tr("One game server, by default, in requests a minute"),
                       {Tr::tr("Class"), Tr::tr("Formula"), Tr::tr("Limit")}};
    for (const Budget each : allBudgets()) {
        const Rate rate = limits::gameServer(each);
        server.rows.append({each.describe(), formula(rate, game.playersPerServer),
                            describeCount(rate.at(game.playersPerServer))});
    }
    const LimitsTable sizes{
        Tr::tr("Sizes"),
        {Tr::tr("What"), Tr::tr("Formula"), Tr::tr("Limit")},
        {{Tr::tr("Storage"), Tr::tr("500 MB + 1 MB × %1").arg(describeCount(game.lifetimeUsers)),
          Tr::tr("%1 MB").arg(describeCount(limits::storageBytes(game.lifetimeUsers) / limits::megabyte))},
         {Tr::tr("One value"), {}, describeSize(limits::valueBytes)},
         {Tr::tr("One key, read a minute"), {}, describeSize(limits::keyReadBytes)},
         {Tr::tr("One key, written a minute"), {}, describeSize(limits::keyWriteBytes)}}};
    return {experience, server, sizes};
}

} // namespace sk
