"""What a planned table's buttons carry."""

from bot.present.payload import Confirmation, Payload


class ShowPlans(Payload, spelled="plan:list"): ...


class PlanGame(Payload, spelled="plan:new:{game}"):
    game: str


class AtPlan(Payload):
    plan_id: str


class RepeatPlan(AtPlan, spelled="plan:weekly:{plan_id}"):
    """Turns a draft's weekly repeat on or off."""


class AnnouncePlan(AtPlan, Confirmation, spelled="plan:announce:{plan_id}"): ...


class ShowPlan(AtPlan, spelled="plan:show:{plan_id}"): ...


class TakeSeat(AtPlan, spelled="plan:join:{plan_id}"):
    """Takes a seat, or else a place among the reserves."""


class CannotCome(AtPlan, spelled="plan:leave:{plan_id}"): ...


class AskToMovePlan(AtPlan, spelled="plan:move:{plan_id}"): ...


class MovePlan(AtPlan, Confirmation, spelled="plan:moved:{plan_id} {starts_at}"):
    starts_at: int


class AskToCallOff(AtPlan, spelled="plan:off:{plan_id}"): ...


class CallOff(AtPlan, Confirmation, spelled="plan:over:{plan_id}"): ...
